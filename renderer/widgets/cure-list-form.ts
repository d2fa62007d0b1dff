import { LISTED_CURES, type CureList, type ListedCure } from '@vigil/rules/model/cure-lists';
import { asText, numberOrBlank } from '../ui/typed';

export type CureListForm = Record<ListedCure, string>;

export function cureListForm(list: CureList): CureListForm {
  return Object.fromEntries(LISTED_CURES.map((cure) => [cure, asText(list[cure] || null)])) as CureListForm;
}

export function cureListFrom(form: CureListForm): CureList {
  return Object.fromEntries(LISTED_CURES.map((cure) => [cure, numberOrBlank(form[cure]) ?? 0])) as CureList;
}
