loam_sources += files('card.c')
