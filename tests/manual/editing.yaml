files:
  schemas.yaml: |
    <<schemas>>
    extends: pig
