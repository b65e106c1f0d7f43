"""What is in my file, and what is used for what?"""
