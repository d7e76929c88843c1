target_sources(pixelscope-core PRIVATE
    error.cpp failure.cpp language.cpp message.cpp message_posix.cpp number_text.cpp parallel.cpp path_text.cpp tr.cpp)
