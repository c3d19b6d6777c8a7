taikai_bundled_ai(search search.cpp)
