"""The screens between fights, and what switches among them."""
