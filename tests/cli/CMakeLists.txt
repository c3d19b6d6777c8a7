taikai_pytests(cli)
