prepare:
  - rulebrew new my-pig --copy pig
