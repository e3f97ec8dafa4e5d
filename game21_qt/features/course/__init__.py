"""The course: twelve lessons that are played on the felt."""
