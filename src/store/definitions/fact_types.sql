genre text COLLATE "C", retracted boolean, language text COLLATE "C", open_access boolean, container text, stated_references integer
