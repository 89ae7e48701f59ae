/* A world's desktop notifications. A click on one raises its window at a card. The path is NULL for
 * a scratch world, and a title is a card's, or NULL. */
#pragma once

#include "loam-access.h"

/* Replaces that card's last. */
void loam_notify_for_card (const char *path, gint64 card, const char *title, const char *text);

/* Says that work waits for an answer in a window that is not on screen. A world has one of these at
 * most, and with no question it is withdrawn. */
void loam_notify_of_question (const char *path, const LoamQuestion *question, const char *title);

/* Before Loam ends: waits for those that are on their way. */
void loam_notify_finish (void);
