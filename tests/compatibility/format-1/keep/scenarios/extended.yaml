rulebook: ../house-rules/late-spring.yaml
scenarios:
  A house rule builds on another:
    steps:
      - expect: [goal == 7, spear.price == 3]
