"""Scripts that make the files under assets/. They are not shipped."""
