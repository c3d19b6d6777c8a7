taikai_pytests(contest)
