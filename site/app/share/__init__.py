"""Share: the messages and links that can be sent, a seat on another phone, and typed seeds."""
