/* Which pixels of the view are still free, so that a title can be put where it covers nothing. */
#pragma once

#include <gtk/gtk.h>

typedef struct LoamVacancy LoamVacancy;

/* All of the area is free at first, and nothing outside it ever is. */
LoamVacancy *loam_vacancy_new (const GdkRectangle *area);
void loam_vacancy_free (LoamVacancy *vacancy);

void loam_vacancy_take (LoamVacancy *vacancy, const GdkRectangle *box);

/* How much of the box's width is free over its whole height, counting from its left side. */
int loam_vacancy_measure (LoamVacancy *vacancy, const GdkRectangle *box);
gboolean loam_vacancy_has_room (LoamVacancy *vacancy, const GdkRectangle *box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamVacancy, loam_vacancy_free)
