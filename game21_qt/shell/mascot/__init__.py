"""The fox on the felt: a face and a speech bubble, through which any feature can speak."""
