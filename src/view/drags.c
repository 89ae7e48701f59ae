#include "view/drags.h"

#include "view/controls.h"

#include <math.h>

static gboolean
read_number (const char **text, double *number)
{
  char *end;

  *number = g_ascii_strtod (*text, &end);
  if (end == *text || !isfinite (*number))
    return FALSE;
  *text = end + strspn (end, " ");
  return TRUE;
}

static gboolean
read_point (const char **text, LoamPoint *point)
{
  if (!read_number (text, &point->x) || *(*text)++ != '@' || !read_number (text, &point->y))
    return FALSE;
  *text += strspn (*text, " ,;\n");
  return TRUE;
}

static LoamViewEvent *
new_drag (LoamView *root, const LoamView *drawing, const LoamPoint *points, guint count)
{
  GVariantBuilder steps = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ddu)"));

  for (guint i = 0; i < count; i++)
    g_variant_builder_add (&steps, "(ddu)", points[i].x, points[i].y,
                           i == 0 ? LOAM_PHASE_BEGAN : LOAM_PHASE_MOVED);
  g_variant_builder_add (&steps, "(ddu)", points[count - 1].x, points[count - 1].y,
                         LOAM_PHASE_ENDED);
  return loam_view_event_new (root, drawing, LOAM_INPUT_DRAG, g_variant_builder_end (&steps));
}

LoamViewEvent *
loam_view_sample_drag (LoamView *root, const LoamView *drawing)
{
  LoamPoint points[3];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = (LoamPoint){ floor (drawing->numbers[0] * (4 + i) / 8),
                             floor (drawing->numbers[1] * (4 + i) / 8) };
  return new_drag (root, drawing, points, G_N_ELEMENTS (points));
}

LoamViewEvent *
loam_view_parse_drag (LoamView *root, const LoamView *drawing, const char *text, GError **error)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (LoamPoint));
  const char *rest = text;
  LoamPoint point;

  if (!text)
    return loam_view_sample_drag (root, drawing);
  do {
    if (!read_point (&rest, &point))
      return loam_fail_null (error, LOAM_CONTROL_ERROR, LOAM_CONTROL_ERROR_VALUE,
                             "The drawing takes the points of a drag, such as “10@20 60@40”, not "
                             "“%s”.",
                             text);
    g_array_append_val (points, point);
  } while (*rest != '\0');
  return new_drag (root, drawing, (LoamPoint *) points->data, points->len);
}

gboolean
loam_drag_event_begins (const LoamViewEvent *event)
{
  guint phase = LOAM_PHASE_MOVED;

  if (loam_drag_event_count (event) > 0)
    g_variant_get_child (event->value, 0, "(ddu)", NULL, NULL, &phase);
  return phase == LOAM_PHASE_BEGAN;
}

gsize
loam_drag_event_count (const LoamViewEvent *event)
{
  return event->input == LOAM_INPUT_DRAG && event->value
                 && g_variant_is_of_type (event->value, G_VARIANT_TYPE ("a(ddu)"))
             ? g_variant_n_children (event->value)
             : 0;
}
