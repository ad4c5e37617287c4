kinds:
  product: {milk: [], bread: [loaf], eggs: [], rice: [], apples: [apple]}
intents:
  find:
    slots: {product: {takes: product, required: true}}
    examples: [where is the milk, which aisle has bread, help me find the eggs]
  price:
    slots: {product: {takes: product, required: true}}
    examples: [how much is the milk, what does bread cost, tell me the price of eggs]
  restock:
    slots: {product: {takes: product, required: true}}
    examples: [restock the milk, fill up the bread shelf, put out more eggs]
  mop: [mop the floor, clean up this spill, wipe up the mess]
  hours: [when do you close, what are your opening hours, are you open on Sunday]
  staff: [call a member of staff, I want to talk to a person, get an assistant]
  bag: [give me a bag, I need a carrier bag, can I have a shopping bag]
  refund: [I want a refund, I'd like to return this, give me my money back]
