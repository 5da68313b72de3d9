"""What she found: a walk from her boxes to a rule, or a look at her route through a puzzle."""
