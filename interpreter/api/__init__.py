"""What the package offers to programs, and the whole jobs that it shares with the commands."""
