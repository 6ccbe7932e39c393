"""The Check tab: the live verdict, and the tools that open under it."""
