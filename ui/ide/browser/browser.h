/* The browser: classes and methods above, and the source of one of them below. */
#pragma once

#include "ide/ide-page.h"
#include "loam-code.h"

G_DECLARE_FINAL_TYPE (LoamBrowser, loam_browser, LOAM, BROWSER, LoamIdePage)

/* With a NULL selector, the class's definition. */
void loam_browser_show (LoamBrowser *self, const char *class_name, const char *selector);
/* Shows the main method of a card of that class. */
void loam_browser_show_card_class (LoamBrowser *self, const char *class_name);

void loam_browser_find (LoamBrowser *self, const LoamCodeQuery *query);
void loam_browser_focus_search (LoamBrowser *self);
