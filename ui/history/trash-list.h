/* The cards in the Trash, the last deleted first. Each can be looked at and put back, and a button
 * empties it. */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

#define LOAM_TYPE_TRASH_LIST (loam_trash_list_get_type ())
G_DECLARE_FINAL_TYPE (LoamTrashList, loam_trash_list, LOAM, TRASH_LIST, AdwBin)

/* The session must last for as long as the list is in a window. It is blank until refreshed. */
LoamTrashList *loam_trash_list_new (LoamSession *session);
void loam_trash_list_refresh (LoamTrashList *self); /* Whenever History has changed. */
