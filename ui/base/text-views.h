/* Keeps the scrollbar of every text view from blinking out during quick typing. */
#pragma once

void loam_text_views_install (void);
