"""Exact odds: `questions` makes scenarios, `graph` plays every outcome, `flow` adds the chances up."""
