"""A playtest report on any book: what is too strong, too weak or never used.

To compare the seats that had a card with those that had not would mislead: long games draw more cards, and
whoever is ahead can afford more. So `playthrough` notes each moment at which chance picks among entries,
with the odds of each, as a trial. A draw is one, and so is a choice that a bot makes at random. Within a
trial nothing but luck tells the entry that came from those that did not, so a difference in the result is
caused by it. What a seat comes by in any other way (`holdings`) can only be called an association.

From a `survey` of a few games, `plan` settles what to play and what to compare. `evidence` adds games up in
exact `contrasts`, so the batching makes no difference. `effects` estimates each and corrects for their
number, `findings` ranks what stands out, and `report` runs it all as a generator.
"""
