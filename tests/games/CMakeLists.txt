taikai_test(games HOT SANITIZED USES sdk)
