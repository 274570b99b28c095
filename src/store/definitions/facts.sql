genre, retracted, language, open_access, container, stated_references
