taikai_bundled_ai(random random.cpp)
