taikai_test(input USES input)
