"""What keeps work from being lost: recovery copies, kept versions, locks and noticing outside edits."""
