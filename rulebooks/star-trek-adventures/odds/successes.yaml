# At difficulty 0 every success is one to spare, so these count the successes of a task.
rulebook: ..
scenarios:
  Two dice at target 12 without a focus:
    given: {ada: {is: officer, reason: 9, science: 3}}
    steps:
      - run: let successes = roll_task(ada, reason, science, 0, botany)
    measure: {successes: successes}
  Two dice at target 14 with a focus and discipline 4:
    given: {ada: {is: officer, reason: 10, science: 4, focuses: [botany]}}
    steps:
      - run: let successes = roll_task(ada, reason, science, 0, botany)
    measure: {successes: successes}
