import os
from openai import OpenAI
from pydantic import BaseModel

class Invoice(BaseModel):
    number: str
    total: float

url = os.environ.get("CREDALGRAPH_URL", "http://127.0.0.1:8787")
client = OpenAI(base_url=f"{url}/v1", api_key=os.environ.get("CREDALGRAPH_API_KEY", "unused"))

completion = client.chat.completions.parse(
    model="default",
    messages=[{"role": "user", "content": "Invoice A-17. Total due: 120.50"}],
    response_format=Invoice,
)
message = completion.choices[0].message
print(message.parsed or f"{message.refusal} In review: {completion.reviewId}")
