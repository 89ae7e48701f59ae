/* The sidebar: the groups and cards by name, or the Trash. It does no work while it is unmapped.
 *
 * Signal "chosen" (const LoamSidebarChoice *): the user wants to go to a card. */
#pragma once

#include <adwaita.h>

#include "canvas/cards/board.h"

typedef enum {
  LOAM_SIDEBAR_SHOW,  /* A click. */
  LOAM_SIDEBAR_ENTER, /* Enter, or a double click. */
  LOAM_SIDEBAR_MENU,
} LoamSidebarWish;

typedef struct {
  gint64 card;
  LoamSidebarWish wish;
} LoamSidebarChoice;

#define LOAM_TYPE_SIDEBAR (loam_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LoamSidebar, loam_sidebar, LOAM, SIDEBAR, AdwBin)

/* The session must last for as long as the sidebar is in a window. */
LoamSidebar *loam_sidebar_new (LoamSession *session, LoamBoard *board);

/* After the board has taken these in. */
void loam_sidebar_update (LoamSidebar *self, GPtrArray *changed, GArray *removed);
void loam_sidebar_refresh_trash (LoamSidebar *self); /* Whenever History has changed. */
void loam_sidebar_show_trash (LoamSidebar *self);

/* At the place where the user last asked for one. */
void loam_sidebar_show_menu (LoamSidebar *self, GMenuModel *menu);
