"""The odds in the page: which are wanted, working them out, and showing them."""
