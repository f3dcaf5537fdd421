export interface SurveyQuestion {
  id: number;
  text: string;
  allowsMany: boolean;
  options: { id: number; text: string; isOpen: boolean }[];
}

export interface Survey {
  id: number;
  description: string;
  questions: SurveyQuestion[];
}
