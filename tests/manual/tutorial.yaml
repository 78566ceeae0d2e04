# tests/web/test_tutorial.py does the page's steps in a browser.
files:
  rich-soil.yaml: |
    extends: starter
    change:
      actions.dig:
        <<2-change-a-rule>>
