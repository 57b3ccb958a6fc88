# The share of the light that is reflected, by Schlick's curve. It follows snell, as far as cos2.
steps:
  - name: R0
    symbol: R₀
    also: [F0, r0, f0]
    formula: ((n1 − n2)/(n1 + n2))²
    title: {en: The reflectance head on, pl: Współczynnik odbicia na wprost}
    idea:
      en: Divide the difference of the indices by their sum, and square that.
      pl: Podziel różnicę współczynników załamania przez ich sumę, a wynik podnieś do kwadratu.
    mistakes:
      not-squared:
        formula: (n1 − n2)/(n1 + n2)
        en: &square The fraction is not squared. It compares the amplitudes of two waves, and energy goes with the square.
        pl: &square-pl Ułamek nie został podniesiony do kwadratu. Porównuje on amplitudy fal, a energia rośnie z ich kwadratem.
      root-of-reflectance: {formula: (n2 − n1)/(n1 + n2), en: *square, pl: *square-pl}

  - name: schlick
    also: [F, R, R_schlick, F_schlick, F_approx, R_approx, reflectance, fresnel, przybliżenie]
    when: sin2_sq > 1
    formula: "1"
    title: &schlick {en: Schlick's approximation, pl: Aproksymacja Schlicka}
    idea:
      en: No light gets through. What share of it is reflected, then?
      pl: Światło w ogóle nie przechodzi. Jaka jego część się więc odbija?
    mistakes:
      no-tir-test:
        formula: R0 + (1 − R0)·(1 − cos1)^5
        en: Schlick's formula knows nothing of total reflection. Test for it first, and then the share is 1.
        pl: Wzór Schlicka nie uwzględnia całkowitego odbicia. Sprawdź je najpierw, bo wtedy odbija się wszystko, czyli 1.
  - name: schlick
    when: n1 > n2
    formula: R0 + (1 − R0)·(1 − cos2)^5
    title: *schlick
    idea:
      en: The formula takes the larger of the two angles. On the way out of the denser medium, that is θ₂.
      pl: Wzór bierze większy z dwóch kątów. Przy wyjściu z ośrodka gęstszego optycznie jest nim θ₂.
    mistakes:
      inner-angle:
        formula: R0 + (1 − R0)·(1 − cos1)^5
        en: That uses cos θ₁. With n₁ > n₂ take cos θ₂, or the share will not rise to 1 at the critical angle.
        pl: Tu użyto cos θ₁. Przy n₁ > n₂ weź cos θ₂, inaczej wynik nie dojdzie do 1 przy kącie krytycznym.
      power-of-cosine:
        formula: R0 + (1 − R0)·(1 − cos2^5)
        en: &power That raises only the cosine to the fifth power. Take it from 1 first.
        pl: &power-pl Do piątej potęgi podniesiono sam cosinus. Najpierw odejmij go od 1.
      no-rest:
        formula: R0 + (1 − cos2)^5
        en: &rest The factor 1 − R₀ is left out. Without it, a grazing ray would reflect more light than it brings.
        pl: &rest-pl Pominięto czynnik 1 − R₀. Bez niego promień padający bardzo płasko odbijałby więcej światła, niż niesie.
  - name: schlick
    formula: R0 + (1 − R0)·(1 − cos1)^5
    title: *schlick
    idea:
      en: Start at R₀, and add the part (1 − cos θ₁)⁵ of what is missing to 1.
      pl: Zacznij od R₀ i dodaj część (1 − cos θ₁)⁵ tego, czego brakuje do 1.
    mistakes:
      power-of-cosine: {formula: R0 + (1 − R0)·(1 − cos1^5), en: *power, pl: *power-pl}
      no-rest: {formula: R0 + (1 − cos1)^5, en: *rest, pl: *rest-pl}
      inner-angle:
        formula: R0 + (1 − R0)·(1 − cos2)^5
        en: That uses cos θ₂. The formula takes the larger angle, and with n₁ < n₂ that is θ₁.
        pl: Tu użyto cos θ₂. Wzór bierze większy kąt, a przy n₁ < n₂ jest nim θ₁.
