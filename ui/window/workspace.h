/* All that the window shows of an open world: the canvas, and Spotlight, search and history around
 * it. Its actions are the group "world". */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

#define LOAM_TYPE_WORKSPACE (loam_workspace_get_type ())
G_DECLARE_FINAL_TYPE (LoamWorkspace, loam_workspace, LOAM, WORKSPACE, AdwBin)

LoamWorkspace *loam_workspace_new (LoamSession *session, const LoamCamera *camera, gboolean safe);

/* Puts its actions and the canvas's on the window, where the header bar and toasts find them. */
void loam_workspace_share_actions (LoamWorkspace *self, GtkWidget *window);

/* Takes them away again, and stops using the session. */
void loam_workspace_close (LoamWorkspace *self, GtkWidget *window);

void loam_workspace_update (LoamWorkspace *self, GPtrArray *changed, GArray *removed);
void loam_workspace_play (LoamWorkspace *self, gint64 card, GBytes *score);
void loam_workspace_refresh_history (LoamWorkspace *self);
void loam_workspace_show_questions (LoamWorkspace *self, GPtrArray *questions);

/* Puts the text into it, unless that is NULL or empty. */
void loam_workspace_show_spotlight (LoamWorkspace *self, const char *text);

const char *loam_workspace_get_card_title (LoamWorkspace *self, gint64 card); /* Or NULL. */

/* Once the first cards have come: opens the windows that cards had when the world was closed. */
void loam_workspace_restore_card_windows (LoamWorkspace *self);
gboolean loam_workspace_has_card_window (LoamWorkspace *self, gint64 card);

/* The workspace, or a widget in a card's window if the user is working there. Toasts and questions
 * that answer the user belong with it. */
GtkWidget *loam_workspace_get_in_use (LoamWorkspace *self);
