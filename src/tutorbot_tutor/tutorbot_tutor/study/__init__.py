"""Robot against control: drawing the groups, and comparing their gains."""
