"""The interactive loop behind `rulebrew play`."""
