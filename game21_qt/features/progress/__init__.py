"""The Progress page: mastery, accuracy, the streak, badges and what to do next."""
