# Mistakes that go with an operation, in whichever topic it turns up.
# U and W stand for any vector, and k for any number.
no-root:
  turns: {"|U|": U·U, √k: k}
  en: The square root is left out. What you have is the square of the value.
  pl: Brakuje pierwiastka. To, co masz, jest kwadratem szukanej wartości.
no-squares:
  turns: {"|U|": "|Ux| + |Uy| + |Uz|"}
  en: That adds the components up. A length is the root of the sum of their squares, by Pythagoras.
  pl: To suma współrzędnych. Długość to pierwiastek z sumy ich kwadratów, jak u Pitagorasa.
not-normalised:
  turns: {U/|U|: U, normalize(U): U}
  en: The vector is not normalised. Divide each component by the vector's length.
  pl: Wektor nie został znormalizowany. Podziel każdą współrzędną przez jego długość.
squared-length:
  turns: {U/|U|: U/(U·U), normalize(U): U/(U·U)}
  en: That divides by the square of the length. Take the root first.
  pl: To dzielenie przez kwadrat długości. Najpierw wyciągnij pierwiastek.
cross-reversed:
  turns: {U × W: W × U}
  en: The cross product is taken in the other order, which turns the result around.
  pl: Iloczyn wektorowy jest policzony w odwrotnej kolejności, a to odwraca zwrot wyniku.
middle-sign:
  turns: {U × W: "(U × W) ⊙ (1, −1, 1)"}
  en: The cross product's middle component has the wrong sign. It runs z·x − x·z, keeping the cycle x → y → z → x.
  pl: Środkowa współrzędna iloczynu wektorowego ma zły znak. Liczy się ją jako z·x − x·z, zgodnie z cyklem x → y → z → x.
not-crossed:
  turns: {U × W: U ⊙ W}
  en: That multiplies like components. A cross product pairs each component with the other vector's next one.
  pl: To iloczyny odpowiadających sobie współrzędnych. W iloczynie wektorowym mnoży się je na krzyż.
radian-mode:
  turns:
    tan(k): tan(k rad)
    sin(k): sin(k rad)
    cos(k): cos(k rad)
    arccos(k): arccos(k)·0.017453292519943295
  en: The calculator is in radian mode, and the angles here are in degrees. Switch it to DEG.
  pl: Kalkulator liczy w radianach, a kąty są tu w stopniach. Przełącz go na DEG.
no-max:
  turns: {"max(0, k)": k}
  en: max(0, …) is left out. A surface that faces away gets no light, not a negative amount of it.
  pl: Brakuje max(0; …). Odwrócona powierzchnia dostaje zero światła, a nie jego ujemną ilość.
