taikai_test(report USES report)
