taikai_pytests(names)
