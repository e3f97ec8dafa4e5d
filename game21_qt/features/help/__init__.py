"""Rules and Keys, and About."""
