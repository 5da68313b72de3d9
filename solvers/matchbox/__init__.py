"""The machine: boxes, learning rules, training, the audit, her history and the lab."""
