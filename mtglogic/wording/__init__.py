"""Terms and script steps in words, by the tables of templates/wording/."""
