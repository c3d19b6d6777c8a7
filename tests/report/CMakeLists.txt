taikai_test(report USES draw)
