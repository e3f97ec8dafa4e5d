"""Past hands: to browse, replay and export."""
