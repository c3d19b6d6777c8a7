taikai_pytests(python)
