target_sources(pixelscope-ui PRIVATE card.cpp chain_view.cpp doctor_page.cpp finding_card.cpp)
