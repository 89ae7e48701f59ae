#include "loam-activation.h"

LoamActivation *
loam_activation_copy (const LoamActivation *activation)
{
  LoamActivation copy = {
    .spotlight = g_strdup (activation->spotlight),
    .find = g_strdup (activation->find),
    .card_files = (const char *const *) g_strdupv ((char **) activation->card_files),
    .card = activation->card,
    .token = g_strdup (activation->token),
  };

  return g_memdup2 (&copy, sizeof copy);
}

void
loam_activation_free (LoamActivation *copy)
{
  g_free ((char *) copy->spotlight);
  g_free ((char *) copy->find);
  g_strfreev ((char **) copy->card_files);
  g_free ((char *) copy->token);
  g_free (copy);
}

static void
add_text (GVariantDict *dictionary, const char *key, const char *text)
{
  if (text)
    g_variant_dict_insert_value (dictionary, key,
                                 g_variant_new_take_string (g_utf8_make_valid (text, -1)));
}

GVariant *
loam_activation_serialize (const LoamActivation *activation)
{
  g_auto (GVariantDict) dictionary = G_VARIANT_DICT_INIT (NULL);

  add_text (&dictionary, "spotlight", activation->spotlight);
  add_text (&dictionary, "find", activation->find);
  add_text (&dictionary, "token", activation->token);
  if (activation->card_files)
    g_variant_dict_insert (&dictionary, "card-files", "^as", activation->card_files);
  g_variant_dict_insert (&dictionary, "card", "x", activation->card);
  return g_variant_dict_end (&dictionary);
}

LoamActivation *
loam_activation_read (GVariant *dictionary)
{
  g_autofree const char **card_files = NULL;
  LoamActivation activation = { 0 };

  g_variant_lookup (dictionary, "spotlight", "&s", &activation.spotlight);
  g_variant_lookup (dictionary, "find", "&s", &activation.find);
  g_variant_lookup (dictionary, "token", "&s", &activation.token);
  g_variant_lookup (dictionary, "card", "x", &activation.card);
  g_variant_lookup (dictionary, "card-files", "^a&s", &card_files);
  activation.card_files = card_files;
  return loam_activation_copy (&activation);
}
